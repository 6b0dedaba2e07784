// npm run app: makes the Android and iOS projects if they are missing, and copies the build into them.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const capacitor = (words) => execSync(`npx cap ${words}`, { stdio: 'inherit' });

// Swift packages need nothing installed beside Xcode.
for (const [platform, flags] of Object.entries({ android: '', ios: '--packagemanager SPM' })) {
  if (!existsSync(platform)) capacitor(`add ${platform} ${flags}`);
}
capacitor('sync');
