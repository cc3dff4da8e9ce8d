import { show } from "../../document/navigation";
import { DamagedLink } from "../../model/links";
import { sentences, t } from "../../model/messages";
import { Button } from "../../ui/controls";
import { IntakeView } from "./IntakeView";
import { linkIntake, pendingLink, takeLink } from "./pendingLink";

/** A link that is damaged, or whose text needs mending or a choice. */
export function LinkProblem() {
  const link = pendingLink.value;
  return (
    <div class="card stack">
      {link instanceof DamagedLink ? (
        <p role="alert">{sentences(link.message, t("Ask for it again, and copy all of it."))}</p>
      ) : (
        <IntakeView intake={linkIntake} onOpen={takeLink} />
      )}
      <div class="row">
        <Button label={t("Leave this link")} onClick={() => show("play")} />
      </div>
    </div>
  );
}
