/** Drawing or typing the open puzzle. */

export { EditScreen } from "./EditScreen";
