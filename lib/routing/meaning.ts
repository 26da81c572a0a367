import type { Passage } from "./passage";
import type { Profile } from "./profile";
import type { Embed } from "./router";
import { dot, middleOf } from "./vector";

export interface Nearest {
  passage: Passage;
  likeness: number;
}

/** Either is null where none of its texts is in English. */
interface Centres {
  claims: Float32Array | null;
  /** Of its claims and its examples together. */
  whole: Float32Array | null;
}

/** What a sentence model makes of agents and prompts. It knows only what it was given to `learn`. */
export class Meaning {
  private readonly embed: Embed;
  private readonly vectors = new WeakMap<Passage, Float32Array>();
  private readonly centres = new WeakMap<Profile, Centres>();
  private readonly learnt = new WeakSet<Profile>();

  constructor(embed: Embed) {
    this.embed = embed;
  }

  async learn(profiles: readonly Profile[], prompts: readonly Passage[] = []): Promise<void> {
    const fresh = profiles.filter((profile) => !this.learnt.has(profile));
    const wanted = [...fresh.flatMap(passagesOf), ...prompts].filter(
      ({ isEnglish, tokens }) => isEnglish && tokens.length > 0,
    );
    const vectors = wanted.length > 0 ? await this.embed(wanted.map(({ text }) => text)) : [];
    for (const [at, passage] of wanted.entries()) {
      const vector = vectors[at];
      if (vector) this.vectors.set(passage, vector);
    }
    for (const profile of fresh) this.learnt.add(profile);
  }

  vectorOf(passage: Passage): Float32Array | null {
    return this.vectors.get(passage) ?? null;
  }

  centresOf(profile: Profile): Centres {
    const known = this.centres.get(profile);
    if (known) return known;
    const claims = middleOf(profile.summary.flatMap((piece) => this.vectors.get(piece) ?? []));
    const examples = profile.examples.flatMap((example) => this.vectors.get(example) ?? []);
    const centres = { claims, whole: middleOf(claims ? [claims, ...examples] : examples) };
    this.centres.set(profile, centres);
    return centres;
  }

  nearest(prompt: Passage, passages: readonly Passage[]): Nearest | null {
    const target = this.vectors.get(prompt);
    let best: Nearest | null = null;
    for (const passage of passages) {
      const vector = this.vectors.get(passage);
      if (!target || !vector) continue;
      const likeness = dot(target, vector);
      if (!best || likeness > best.likeness) best = { passage, likeness };
    }
    return best;
  }
}

function passagesOf({ summary, examples, counterExamples, exclusions }: Profile): Passage[] {
  return [summary, examples, counterExamples, exclusions.map(({ topic }) => topic)].flat();
}
