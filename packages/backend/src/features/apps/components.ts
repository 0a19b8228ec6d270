import { AppController } from './app.controller';
import { AppService } from './app.service';
import { ProfileService } from './profile.service';

export const APP_COMPONENTS = [AppController, AppService, ProfileService];
