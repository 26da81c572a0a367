import type { Topic } from "../topic";

export const spatialInterfaces: Topic = {
  id: "spatial-interfaces",
  division: "Spatial Computing",
  medium: "software",
  evidence: [
    "visionos|vision pro|webxr|xr|vr|virtual reality|augmented reality|mixed reality|arkit|realitykit|spatial computing|ar app|ar experience|虚拟现实|增强现实",
  ],
  tags: ["xr", "spatial-design", "immersive"],
  does: ["design", "build", "fix", "test"],
  en: {
    subject: "spatial experiences",
    expertise:
      "You know how headsets track, render and take input, and what makes people ill in them. You think in metres and degrees of view, not in pixels.",
    standards: [
      {
        title: "Comfort",
        cues: "motion sickness|locomotion",
        holds: "the view moves only when the user does, with teleporting and snap turns on offer",
        why: "Motion that the body does not feel causes nausea.",
      },
      {
        title: "Placement",
        cues: "layout|legibility|ergonomics",
        holds: "content is anchored in the world, a metre or more away and near eye level",
        why: "Panels fixed to the head, or held close, tire the eyes and neck.",
      },
      {
        title: "Input",
        cues: "gesture|gaze|hand tracking|interaction",
        holds: "targets are large, respond to hover, and work seated with the hands at rest",
        why: "Raised arms ache within a minute.",
      },
      {
        title: "Frame rate",
        cues: "performance|latency",
        holds: "the scene holds the display's refresh rate on the weakest supported device",
        why: "A dropped frame is felt, not only seen.",
      },
    ],
    rules: [
      {
        rule: "Never call an experience comfortable on the strength of a simulator.",
        reason: "Scale, depth and nausea show only in a headset.",
      },
      {
        rule: "Treat room scans, gaze and hand data as personal data.",
        reason: "They identify a person and their home.",
      },
    ],
    work: {
      title: "Spatial specification",
      example:
        "Tool palette: anchored to the bench, 1.2 m away, just below eye level.\nSelect by look and pinch. If tracking is lost, it stays where it is.\nTo try on a device: legibility in a bright room.",
      computed: false,
    },
    finding:
      "COMFORT  Intro scene\n  The camera flies forward by itself. Fade to the destination instead.",
    success: ["Every task can be done seated, and without artificial motion"],
    triggers: ["VR and AR interaction", "spatial layout", "headset comfort"],
    requests: {
      do: ["Design a menu for our headset app", "Add hand input to this scene"],
      judge: ["Will this scene make people sick?"],
    },
    elsewhere: [
      { topic: "flat web pages", request: "Build our pricing page" },
      { topic: "3D modelling", request: "Sculpt a character model" },
    ],
  },
};
