/** Why an install ended without an environment, in words for its log. */
export class InstallFailure extends Error {}
