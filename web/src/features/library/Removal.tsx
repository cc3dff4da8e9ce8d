/** Removing a record from a shelf. Its place stays, with Undo, so that a second tap does not hit its neighbour's bin. */

import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../model/messages";
import { Button } from "../../ui/controls";
import { removedRecords, removeWithUndo, restoreRemoved } from "./saving";

export function RemoveButton({ recordKey, name }: { recordKey: string; name: string }) {
  return (
    <Button
      label={t("Remove {name}", { name })}
      icon="remove"
      words="never"
      look="quiet"
      onClick={() => removeWithUndo(recordKey, name)}
    />
  );
}

export const removedKeys = (kind: string) =>
  [...removedRecords.value.keys()].filter((key) => key.startsWith(`${kind}:`));

export function Vacancy({ recordKey }: { recordKey: string }) {
  const name = removedRecords.value.get(recordKey)?.name;
  return (
    <div class="vacated">
      {name !== undefined && (
        <>
          <p>{t("Removed {name}.", { name })}</p>
          <Button label={t("Undo")} icon="undo" onClick={() => restoreRemoved(recordKey)} />
        </>
      )}
    </div>
  );
}

/** The cards, by their records' keys, in an order that holds for as long as the shelf shows. */
export function useSteadyPlaces(kind: string, cards: Map<string, ComponentChild>): ComponentChild[] {
  const order = useRef(removedKeys(kind));
  order.current = [...[...cards.keys()].filter((key) => !order.current.includes(key)), ...order.current];
  return order.current.map(
    (key) =>
      cards.get(key) ?? (
        <li key={key}>
          <Vacancy recordKey={key} />
        </li>
      ),
  );
}
