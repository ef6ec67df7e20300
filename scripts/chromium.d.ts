export function findChromium(): string | undefined;
export function chromiumOrSkip(job: string): { executablePath: string; args: string[] } | undefined;
