export { profileFaultOf } from '../dependencies/app-declarations';
export { buildMatrix, type Member } from './build-matrix';
export { editProfile, EMPTY_PROFILE } from './edit-profile';
export { withProfile } from './with-profile';
