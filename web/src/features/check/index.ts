/** Is this move legal? Is this solution right? */

export { addAnswerFiles, addAnswers, checkTypedMoves } from "./answers";
export { CheckScreen } from "./CheckScreen";
export { checkTexts, moveTexts } from "./moveCheck";
