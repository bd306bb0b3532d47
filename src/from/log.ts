import { InputLanguage } from '../library/input-language';
import { log as reader } from '../logs';
import { isLog } from '../logs/detection';

export const log = new InputLanguage({ name: 'log', title: 'Logs and commands', reader, recognizes: isLog });
export default log;
