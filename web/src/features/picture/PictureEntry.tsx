/** The ways in for a picture, and the dialog that it is read in. */

import { useRef } from "preact/hooks";
import { t } from "../../model/messages";
import { isPicture } from "../../storage/files";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { openDialog } from "../../ui/dialogs";
import { notify, warn } from "../../ui/notices";
import { hasPicture, openPicture, pictureModule, pictureState, sharedPicture } from "./opening";

function showPicture(file?: Blob): void {
  openPicture(file);
  openDialog("picture");
}

/** Pictures that come by themselves are read here. Any other files go to `otherwise`. */
export async function receiveFiles(files: File[], otherwise: (files: File[]) => void): Promise<void> {
  const pictures = await Promise.all(files.map(isPicture));
  const others = files.filter((_, at) => !pictures[at]);
  if (others.length) otherwise(others);
  else if (files.length) showPicture(files[0]);
  if (files.length > Math.max(1, others.length))
    notify(
      others.length
        ? t("Pictures among those files were left out.")
        : t("Pictures are read one at a time. This is {name}.", { name: files[0]?.name ?? "" }),
    );
}

export async function receiveSharedPicture(): Promise<void> {
  if (location.search !== "?shared-picture") return;
  history.replaceState(history.state, "", location.pathname + location.hash);
  const picture = await sharedPicture().catch(() => undefined);
  if (picture) showPicture(picture);
  else warn("picture", t("The shared picture did not arrive. Choose it under Enter a puzzle."));
}

export function PictureButtons({ resumable }: { resumable?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const pick = (camera: boolean) => () => {
    if (camera) input.current?.setAttribute("capture", "environment");
    else input.current?.removeAttribute("capture");
    input.current?.click();
  };
  return (
    <div class="row picture-buttons">
      {matchMedia("(pointer: coarse)").matches && (
        <Button label={t("Take a photo")} icon="camera" onClick={pick(true)} />
      )}
      <Button label={t("Choose a picture")} icon="picture" onClick={pick(false)} />
      {resumable && hasPicture() && (
        <Button label={t("Back to your picture")} icon="back" onClick={() => showPicture()} />
      )}
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) showPicture(file);
          currentTarget.value = "";
        }}
      />
    </div>
  );
}

export function PictureDialog() {
  const [state, module] = [pictureState.value, pictureModule.value];
  return (
    <Dialog title={t("Read a picture")}>
      {state === "opening" && <progress aria-label={t("Opening the picture")} />}
      {state === "open" && module && (
        <module.PictureView>
          <PictureButtons />
        </module.PictureView>
      )}
      {typeof state === "object" && (
        <div class="stack">
          <p class="refusal" role="alert">
            {state.failure}
          </p>
          <PictureButtons resumable />
        </div>
      )}
    </Dialog>
  );
}
