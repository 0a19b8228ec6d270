import { InsightController } from './insight.controller';
import { ReadCounter } from './read-counter';
import { ReadStore } from './read-store';
import { UsageService } from './usage.service';
import { WhyService } from './why.service';

export const INSIGHT_COMPONENTS = [InsightController, ReadCounter, ReadStore, UsageService, WhyService];
