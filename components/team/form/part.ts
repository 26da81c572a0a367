import { fieldName, type TeamPath } from "@/lib/team/team-path";

/** `field` names the part that was set, where the change is no more than that. */
export type Update<Value> = (change: (value: Value) => Value, field?: string) => void;

/** One part of a team: its value, its name in forms and findings, and the way to change it. */
export class Part<Value> {
  constructor(
    readonly value: Value,
    readonly update: Update<Value>,
    readonly path: TeamPath = [],
  ) {}

  get name(): string {
    return fieldName(this.path);
  }

  set = (value: Value): void => this.update(() => value, this.name);

  /** What a field needs in order to edit it. */
  get field(): { name: string; value: Value; onChange: (value: Value) => void } {
    return { name: this.name, value: this.value, onChange: this.set };
  }

  at<Key extends keyof Value & string>(key: Key): Part<Value[Key]> {
    const update: Update<Value[Key]> = (change, field) =>
      this.update((whole) => ({ ...whole, [key]: change(whole[key]) }), field);
    return new Part(this.value[key], update, [...this.path, key]);
  }
}

export function itemsOf<Item>(list: Part<Item[]>): Part<Item>[] {
  return list.value.map((item, index) => {
    const update: Update<Item> = (change, field) =>
      list.update(
        (items) => items.map((other, at) => (at === index ? change(other) : other)),
        field,
      );
    return new Part(item, update, [...list.path, index]);
  });
}

/** The part, if it has a value. */
export function present<Value>(part: Part<Value | null>): Part<Value> | null {
  const update: Update<Value> = (change, field) =>
    part.update((value) => value && change(value), field);
  return part.value === null ? null : new Part(part.value, update, part.path);
}
