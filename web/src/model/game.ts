import type { Move } from "./types";

/** The player's own moves in one puzzle. */
export interface Game {
  /** Moves after `made` have been undone, and can be redone. */
  moves: Move[];
  made: number;
  /** Whether a hint, a solution or a link had a part in it. */
  helped: boolean;
  /** After Restart, a first move of the player's own begins an unaided game. */
  restarted?: boolean;
}

export const newGame = (): Game => ({ moves: [], made: 0, helped: false });

export const movesMade = (game: Game) => game.moves.slice(0, game.made);

/** How many moves the two lists begin with in common. */
export function commonMoves(a: Move[], b: Move[]): number {
  const differs = a.findIndex((move, at) => move.piece !== b[at]?.piece || move.path !== b[at]?.path);
  return differs < 0 ? a.length : differs;
}

export const sameMoves = (a: Move[], b: Move[]) => a.length === b.length && commonMoves(a, b) === a.length;
