import type { JSX } from "preact";
import { Card } from "../../pieces/Card";

export function Cover(): JSX.Element {
  return (
    <div class="fan">
      <Card name="Herald" icon="trumpet-flag" class="fc-level-2" />
      <Card name="Duellist" icon="fencer" class="fc-level-3" />
      <Card name="Kingmaker" icon="throne-king" class="fc-level-5" />
      <Card name="Poisoner" icon="poison-bottle" class="fc-level-4" />
      <Card name="Scandal" icon="lips" class="fc-level-0" />
    </div>
  );
}
