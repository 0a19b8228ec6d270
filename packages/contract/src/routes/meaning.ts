import { Nothing } from '../schemas/common';
import { MeaningForm, MeaningStatus } from '../schemas/meaning';
import { get, post } from './declare';

export const meaningRoutes = {
  meaningStatus: get('/admin/netaclaw/meaning/status', 'operator', Nothing, MeaningStatus),
  meaningOn: post('/admin/netaclaw/meaning/on', 'admin', MeaningForm, MeaningStatus),
  meaningOff: post('/admin/netaclaw/meaning/off', 'admin', Nothing, MeaningStatus),
  meaningRetry: post('/admin/netaclaw/meaning/retry', 'admin', Nothing, MeaningStatus),
};
