/** The error of ours that `run` throws. Anything else fails the test. */
export function refusalOf(run) {
  try {
    run();
  } catch (error) {
    return ours(error);
  }
  throw new Error("Expected a refusal");
}

/** The same for a promise. */
export function rejectionOf(promise) {
  return promise.then(() => Promise.reject(new Error("Expected a refusal")), ours);
}

/** What `run` gives, or all that its refusal says: for holding two ways of doing a job equal. */
export function outcomeOf(run) {
  try {
    return { value: run() };
  } catch (error) {
    const { kind, code, message } = ours(error);
    return { refusal: [kind, code, message] };
  }
}

/** The items of a stream, and the error that ended it if one did. */
export async function drain(stream) {
  const items = [];
  try {
    for await (const item of stream) items.push(item);
  } catch (error) {
    return { items, error };
  }
  return { items };
}

/** The items of a stream that must not fail. */
export async function all(stream) {
  const drained = await drain(stream);
  if ("error" in drained) throw drained.error;
  return drained.items;
}

function ours(error) {
  if (["PilError", "PsiError", "ConvertError"].includes(error?.name)) return error;
  throw error;
}
