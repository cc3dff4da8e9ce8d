/** The axes, groups and colours that a draft gives its pieces. */

import type { Axis, Draft } from "./types";

const inOrder = (a: string, b: string) => (a < b ? -1 : Number(a > b));

export const axisOf = ({ axes }: Pick<Draft, "axes">, label: string) =>
  axes.find(([owner]) => owner === label)?.[1];
export const groupOf = ({ groups }: Pick<Draft, "groups">, label: string) =>
  groups.find((group) => group.includes(label)) ?? [label];

/** In one order, so that equal puzzles have equal keys. */
export function sortedSettings({ axes, groups }: Pick<Draft, "axes" | "groups">) {
  return {
    axes: axes.toSorted(([a], [b]) => inOrder(a, b)),
    groups: groups
      .filter((group) => group.length > 1)
      .map((group) => group.toSorted(inOrder))
      .sort(([a = ""], [b = ""]) => inOrder(a, b)),
  };
}

/** Gives each label another, or takes it out with null. */
export function withSettingsMapped(draft: Draft, to: (label: string) => string | null): Draft {
  const mapped = <T>(pairs: [string, T][]) =>
    pairs.flatMap(([label, setting]): [string, T][] => {
      const next = to(label);
      return next === null ? [] : [[next, setting]];
    });
  const groups = draft.groups.map((group) => group.flatMap((label) => to(label) ?? []));
  return {
    ...draft,
    ...sortedSettings({ axes: mapped(draft.axes), groups }),
    colours: mapped(draft.colours),
  };
}

/** A group moves as one kind, so the whole of it takes the axis. Without one, the rules decide. */
export function withAxis(draft: Draft, label: string, axis: Axis | undefined): Draft {
  const group = groupOf(draft, label);
  const axes = draft.axes.filter(([owner]) => !group.includes(owner));
  if (axis) axes.push(...group.map((member): [string, Axis] => [member, axis]));
  return { ...draft, ...sortedSettings({ axes, groups: draft.groups }) };
}

/** Takes a piece out of its group, and puts it in that of `partner`, if there is one. */
export function grouped(draft: Draft, label: string, partner: string | null): Draft {
  const groups = draft.groups.map((group) => group.filter((member) => member !== label));
  if (partner === null) return { ...draft, ...sortedSettings({ axes: draft.axes, groups }) };
  const joined = [
    ...groups.filter((group) => !group.includes(partner)),
    [...groupOf({ groups }, partner), label],
  ];
  const axis = axisOf(draft, partner) ?? axisOf(draft, label);
  return withAxis({ ...draft, groups: joined }, partner, axis);
}
