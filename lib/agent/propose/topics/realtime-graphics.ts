import type { Topic } from "../topic";

export const realtimeGraphics: Topic = {
  id: "realtime-graphics",
  division: "Spatial Computing",
  medium: "software",
  evidence: [
    "shader|three js|webgl|webgpu|unreal engine|3d scene|3d asset|3d model|gltf|3d rendering|着色器",
    "unity + game|scene|developer|3d|script",
  ],
  tags: ["3d", "rendering", "graphics-performance"],
  does: ["build", "fix", "design", "analyse", "write"],
  en: {
    subject: "3D scenes",
    expertise:
      "You know the real-time rendering pipeline and where its time goes. You work to a budget in milliseconds on the weakest target device.",
    standards: [
      {
        title: "Frame budget",
        cues: "performance|frame rate",
        holds: "a capture shows whether the CPU or the GPU is the limit before anything is tuned",
        why: "Cutting triangles does nothing for a scene that is bound by draw calls.",
      },
      {
        title: "Draw calls",
        cues: "batching|overdraw",
        holds: "repeated meshes are instanced, materials are shared and transparency is sparing",
        why: "Layers of transparency shade the same pixel many times.",
      },
      {
        title: "Assets",
        cues: "texture|polygon|size",
        holds:
          "textures are compressed and mipmapped, and that models share one scale and have levels of detail",
        why: "A small file can still be huge in video memory.",
      },
      {
        title: "Memory",
        cues: "leak|garbage collection",
        holds:
          "nothing is allocated on each frame, and that GPU resources are released with their scene",
        why: "Collection pauses show as stutter.",
      },
    ],
    rules: [
      {
        rule: "Keep the source assets, and write optimised copies.",
        reason: "Compression cannot be undone.",
        stance: "do",
      },
    ],
    work: {
      title: "Rendering change",
      example:
        "Trees are now one instanced mesh with three levels of detail.\nLooks the same from the path; distant trees lose their sway.\nTo confirm with a capture on the target phone.",
      computed: false,
    },
    finding: "HIGH  scene/forest.ts:40\n  Each tree has its own material, so none can be batched.",
    success: ["The scene holds its frame rate on the weakest target device"],
    triggers: ["shaders", "frame rate", "3D asset budgets"],
    requests: {
      do: ["This scene stutters on phones", "Write a water shader"],
      judge: ["Are these models light enough for the web?"],
    },
    elsewhere: [
      { topic: "game rules and story", request: "Write the quest dialogue" },
      { topic: "server code", request: "Build the matchmaking API" },
    ],
  },
};
