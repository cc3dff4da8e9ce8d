/** The small controls that every view is made of. */

import { useId, useRef } from "preact/hooks";
import { MAX_SIDE } from "../model/grid";
import { t } from "../model/messages";
import type { Cell } from "../model/types";
import type { UndoHistory } from "../model/undoHistory";
import type { IconName } from "./icons";
import { Icon } from "./icons";

interface ButtonProps {
  label: string;
  onClick(): void;
  icon?: IconName;
  /** When the label shows beside the icon. On a phone, it may go below. */
  words?: "always" | "wide" | "below" | "never";
  look?: "primary" | "quiet";
  disabled?: boolean;
  /** Names the button for scripts, in every language. */
  action?: string;
}

/** Disabled by ARIA, so that the keyboard's focus is not lost when a button runs out of things to do. */
export function Button({ label, onClick, icon, words = "always", look, disabled, action }: ButtonProps) {
  return (
    <button
      type="button"
      class={`${look ?? ""} words-${words}`}
      aria-disabled={disabled || undefined}
      data-action={action}
      title={words === "always" || words === "below" ? undefined : label}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: [value: T, label: string, icon?: IconName][];
  onChange(value: T): void;
}

export function Segmented<T extends string>(props: ChoiceProps<T> & { titled?: boolean; class?: string }) {
  const group = useId();
  return (
    <div class={`segmented ${props.class ?? ""}`} role="radiogroup" aria-label={props.label}>
      {props.titled && <span class="caption">{props.label}</span>}
      <div>
        {props.options.map(([value, label, icon]) => (
          <label key={value} class={icon && "words-below"}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {icon && <Icon name={icon} />}
            <span>{label}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Select<T extends string>({
  label,
  value,
  options,
  onChange,
  bare,
  inline,
}: ChoiceProps<T> & { bare?: boolean; inline?: boolean }) {
  const id = useId();
  return (
    <div class={inline ? "inline" : "field"}>
      <label for={id} class={bare ? "unseen" : "caption"}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

export function NumberField(props: {
  label: string;
  value: string;
  placeholder?: string;
  onInput(text: string): void;
}) {
  return (
    <label class="field">
      <span class="caption">{props.label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={0}
        value={props.value}
        placeholder={props.placeholder}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function FileButton(props: {
  label: string;
  look?: "primary";
  multiple?: boolean;
  onFiles(files: File[]): void;
}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={props.label} icon="open" look={props.look} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={props.multiple}
        onChange={({ currentTarget }) => {
          props.onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** Like Segmented, but of buttons, which leave the arrow keys to the board. */
export function Toggles<T extends string>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      <div>
        {options.map(([each, words]) => (
          <button key={each} type="button" aria-pressed={each === value} onClick={() => onChange(each)}>
            {words}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function HistoryButtons(props: {
  history: Pick<UndoHistory<unknown>, "canUndo" | "canRedo">;
  undo(): void;
  redo(): void;
}) {
  const { canUndo, canRedo } = props.history;
  return (
    <div class="row history">
      <Button label={t("Undo")} icon="undo" words="never" disabled={!canUndo.value} onClick={props.undo} />
      <Button label={t("Redo")} icon="redo" words="never" disabled={!canRedo.value} onClick={props.redo} />
    </div>
  );
}

interface SizeProps {
  size: Cell;
  limits?: [least: number, most: number];
  onResize(size: Cell): void;
}

export function SizeControls({ size, limits: [least, most] = [1, MAX_SIDE], onResize }: SizeProps) {
  const words = [
    { caption: t("Rows"), fewer: t("Fewer rows"), more: t("More rows") },
    { caption: t("Columns"), fewer: t("Fewer columns"), more: t("More columns") },
  ];
  return (
    <div class="row spread">
      {words.map(({ caption, fewer, more }, axis) => {
        const count = size[axis] ?? 1;
        const resize = (by: number) => () => onResize(size.with(axis, count + by) as Cell);
        return (
          <div key={caption} class="field">
            <span class="caption">{caption}</span>
            <div class="row stepper">
              <Button
                label={fewer}
                icon="less"
                words="never"
                disabled={count <= least}
                onClick={resize(-1)}
              />
              <b>{count}</b>
              <Button label={more} icon="more" words="never" disabled={count >= most} onClick={resize(1)} />
            </div>
          </div>
        );
      })}
    </div>
  );
}
