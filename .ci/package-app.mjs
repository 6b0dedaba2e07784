// npm run app: makes the Android and iOS projects if they are missing, and copies the build into them.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const capacitor = (words) => execSync(`npx cap ${words}`, { stdio: 'inherit' });

for (const platform of ['android', 'ios']) {
  if (!existsSync(platform)) capacitor(`add ${platform}`);
}
capacitor('sync');
