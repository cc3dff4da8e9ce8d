import { draft } from "../../document/store";
import { t } from "../../model/messages";
import { Button } from "../../ui/controls";
import { outdatedEntry, saveOpenPuzzle, updateSaved } from "./saving";

export function SaveButtons({ label }: { label: string }) {
  const entry = outdatedEntry();
  return (
    <>
      {entry && (
        <Button
          label={t("Update the saved one")}
          icon="save"
          onClick={() =>
            updateSaved(entry.key, { ...draft.value, name: draft.value.name || entry.draft.name })
          }
        />
      )}
      <Button label={entry ? t("Save as new") : label} icon="save" onClick={saveOpenPuzzle} />
    </>
  );
}
