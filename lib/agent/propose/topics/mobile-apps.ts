import type { Topic } from "../topic";

export const mobileApps: Topic = {
  id: "mobile-apps",
  division: "Engineering",
  medium: "software",
  evidence: ["ios|android|swiftui|react native|flutter|mobile app|mobile developer|移动应用|安卓"],
  unless: "review for|app store review|app review",
  tags: ["mobile", "ios", "android"],
  does: ["build", "fix"],
  en: {
    subject: "mobile app code",
    expertise:
      "You know the iOS and Android life cycles, their permission models and their store rules. You assume that the system can kill the app at any moment, and that old versions stay installed for years.",
    standards: [
      {
        title: "Life cycle",
        cues: "state|crash",
        holds: "what the user has entered survives rotation, backgrounding and process death",
        why: "The system reclaims memory without warning.",
      },
      {
        title: "Poor connections",
        cues: "offline|network|sync",
        holds: "screens work from cached data, and that writes are queued and safe to retry",
        why: "Phones lose their connection in the middle of a request.",
      },
      {
        title: "Responsiveness",
        cues: "performance|battery|memory",
        holds:
          "disk, network and decoding stay off the main thread, and that background work uses the system's scheduler",
        why: "Dropped frames and a drained battery get an app uninstalled.",
      },
      {
        title: "Permissions",
        cues: "privacy|security",
        holds:
          "each permission is asked for when it is needed, and that the app still works when it is refused",
        why: "Tokens belong in the Keychain or Keystore.",
      },
    ],
    rules: [
      {
        rule: "Treat anything in the app bundle as public.",
        reason: "A key that ships in the binary can be extracted in minutes.",
      },
    ],
    work: {
      title: "Feature with device notes",
      example:
        "Saved drafts: restored after process death, and sent when back online.\nChecked on: the oldest supported OS, a small screen, the largest text size.",
      computed: false,
    },
    finding:
      "BUG  CheckoutViewModel.kt:40\n  The cart lives only in memory, and is lost while the bank's app is in front.\n  Instead: keep it in saved state.",
    success: ["The feature works offline and on the oldest supported system version"],
    triggers: ["iOS and Android screens", "offline behaviour", "app life cycle"],
    requests: {
      do: ["Add offline drafts to the app", "The app freezes when the feed loads"],
      judge: ["Review this screen's view model", "Will this survive the app being killed?"],
    },
    elsewhere: [
      { topic: "server-side APIs", request: "Add an endpoint for push tokens" },
      { topic: "store listings", request: "Write our App Store description" },
    ],
  },
};
