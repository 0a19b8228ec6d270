import { EnvironmentService } from './environment.service';
import { PackageController } from './package.controller';
import { PackageService } from './package.service';

export const PACKAGE_COMPONENTS = [EnvironmentService, PackageService, PackageController];
