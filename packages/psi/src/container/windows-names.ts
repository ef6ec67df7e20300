/** No name on Windows has these. A colon would name a hidden stream of another file. */
export const FORBIDDEN = /[\\/:*?"<>|\p{Cc}]/gu;

/** The start of a name that Windows takes for a device, whatever extension follows. */
export const DEVICE = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

/** Whether Windows can hold a file or folder of this name. */
export function suitsWindows(name: string): boolean {
  return name.search(FORBIDDEN) < 0 && !DEVICE.test(name) && !/[. ]$/.test(name);
}
