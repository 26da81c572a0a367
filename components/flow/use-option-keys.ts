import { useEffect } from "react";

const TEXT_ENTRY = "textarea, select, input:not([type=radio], [type=checkbox]), [role=dialog] *";

/**
 * Outside a text field, 1 or A picks the first option, and so on. The key goes to the question that
 * has the focus, or else to the first, and the focus then moves to the next question.
 */
export function useOptionKeys(): void {
  useEffect(() => {
    function pick(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
      if (!/^[1-9a-i]$/i.test(key) || ctrlKey || metaKey || altKey || repeat) return;
      if (!(target instanceof Element) || target.matches(TEXT_ENTRY)) return;
      const questions = [...document.querySelectorAll("[data-question]")];
      const at = Math.max(
        0,
        questions.findIndex((question) => question.contains(target)),
      );
      const index = /\d/.test(key) ? Number(key) - 1 : Number.parseInt(key, 36) - 10;
      const option = questions[at]?.querySelectorAll("input")[index];
      if (!option) return;
      event.preventDefault();
      option.click();
      (questions[at + 1]?.querySelector<HTMLElement>("input:checked") ?? option).focus();
    }
    window.addEventListener("keydown", pick);
    return () => window.removeEventListener("keydown", pick);
  }, []);
}
