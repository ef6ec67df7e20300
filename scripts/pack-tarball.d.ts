export function packTarball(folder: string, tarball: string): void;
