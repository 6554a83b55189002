// npm runs this to build the package when it is packed or installed from a git URL.
// A global install from a git URL needs two workarounds (npm/cli 8440, 4148 and 3692):
// the development tools are missing, which ready.js mends, and the package is left as a dead link, mended below.
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import './ready.js';

const {npm_config_global: isGlobal, npm_config_global_prefix: prefix, npm_package_name: name} = process.env;
// npm's git fetcher sets this while it prepares a temporary clone. A link to any other folder is wanted.
const isTemporaryClone = '_PACOTE_NO_PREPARE_' in process.env;

if (isGlobal === 'true' && isTemporaryClone && prefix && name) {
	const installed = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
	const isLink = fs.lstatSync(installed, {throwIfNoEntry: false})?.isSymbolicLink();
	if (isLink && fs.existsSync(installed) && fs.realpathSync(installed) === fs.realpathSync('.')) {
		fs.unlinkSync(installed);
		fs.mkdirSync(installed);
	}
}
