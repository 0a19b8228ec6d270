export * from './stack';
export { stackFromForm, type Names } from './stack-from-form';
