export * from './stack';
export { stackFromForm, type Names } from './stack-from-form';
export { safeArrivals } from './safe-arrivals';
export { readStackFile, STACK_FILE, writeStackFile } from './stack-file';
