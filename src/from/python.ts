import { python as reader } from '../inputs/python';
import { InputLanguage } from '../library/input-language';

export const python = new InputLanguage({ name: 'python', title: 'Python', aliases: ['py'], reader });
export default python;
