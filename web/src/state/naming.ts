/** What the open puzzle's pieces and moves are called: by colour, if they have one, and else by label. */
import { computed } from "@preact/signals";
import { pieceNames } from "../model/colours";
import type { Move } from "../model/types";
import { pathWords } from "../model/words";
import { draft } from "./desk";

const names = computed(() => pieceNames(draft.value));

export const pieceName = (label: string) => names.value.get(label) ?? label;
export const moveWords = ({ piece, path }: Move) => `${pieceName(piece)} ${pathWords(path)}`;
