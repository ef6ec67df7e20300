/**
 * The empty extra field with which we mark each file that we zip. It says that every link to a
 * sealed file was stored as a link, which other tools do not promise.
 */
export const LINKS_KEPT = 0x7073;
