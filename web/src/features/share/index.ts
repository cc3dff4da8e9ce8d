/** Links, pictures, sheets and text to take away. */

export { ShareDialog } from "./ShareDialog";
export { SheetDialog } from "./SheetDialog";
