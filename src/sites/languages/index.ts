import type { SiteRules } from '../rules';
import { CSHARP_SITES } from './csharp';
import { GO_SITES } from './go';
import { JAVA_SITES } from './java';
import { JAVASCRIPT_SITES } from './javascript';
import { PYTHON_SITES } from './python';

export const SITE_RULES: Readonly<Record<string, SiteRules>> = {
  javascript: JAVASCRIPT_SITES,
  typescript: JAVASCRIPT_SITES,
  python: PYTHON_SITES,
  java: JAVA_SITES,
  csharp: CSHARP_SITES,
  go: GO_SITES,
};
