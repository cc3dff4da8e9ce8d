/** Reading a board from a screenshot or a photo. */

export { PictureButtons, PictureDialog, receiveFiles, receiveSharedPicture } from "./PictureEntry";
