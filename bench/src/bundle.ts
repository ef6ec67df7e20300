import { build, type BuildOptions } from "rolldown";

/** One ES module for a browser, with everything that it imports. */
export async function bundle({ output, ...options }: BuildOptions): Promise<string> {
  const bundled = await build({
    ...options,
    platform: "browser",
    write: false,
    output: { ...output, codeSplitting: false },
  });
  return bundled.output[0].code;
}
