/** The models that are offered by name, with the size of their download. */
export const EMBEDDING_MODELS = {
  recommended: { model: 'ibm-granite/granite-embedding-97m-multilingual-r2', megabytes: 124 },
  smallest: { model: 'Xenova/all-MiniLM-L6-v2', megabytes: 24 },
};
