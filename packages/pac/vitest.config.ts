import { TESTS, TYPE_TESTS } from "@pilpack/testing/config";

export default { test: { ...TESTS, ...TYPE_TESTS } };
