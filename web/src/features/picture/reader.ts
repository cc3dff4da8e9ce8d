/** The part of this feature that is fetched with the first picture. */
export { PictureView } from "./PictureView";
export { BadPicture } from "./pixels";
export { resumePicture, takePicture } from "./reading";
