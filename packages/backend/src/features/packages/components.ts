import { PackageService } from './package.service';

export const PACKAGE_COMPONENTS = [PackageService];
