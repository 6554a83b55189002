// Runs before the command and before npm's scripts, so that an old Node gets one sentence in place of a syntax error.
// It is CommonJS with no newer syntax than Node 6 reads, because that Node must be able to run it.
'use strict';

/** @param {string} range In the form "^20.15.0 || >=22.2.0". */
function floorsOf(range) {
	return range.split(' || ').map(floor => {
		const [major, minor] = floor.replace(/^\D+/, '').split('.').map(Number);
		return {major, minor, isOpen: floor.startsWith('>=')};
	});
}

/** @param {string} range */
function isNodeIn(range) {
	const [major, minor] = process.versions.node.split('.').map(Number);
	return floorsOf(range).some(floor =>
		major === floor.major ? minor >= floor.minor : floor.isOpen && major > floor.major,
	);
}

/**
 * Ends the process unless this Node is in the range.
 * @param {string} subject What needs it, as the start of a sentence.
 * @param {string} range
 */
function requireNode(subject, range) {
	if (isNodeIn(range)) return;
	const wanted = floorsOf(range).map(({major, minor, isOpen}) =>
		isOpen ? `Node ${major}.${minor} or later` : `Node ${major} from ${major}.${minor} on`,
	);
	console.error(`${subject} needs ${wanted.reverse().join(', or ')}, but this is Node ${process.versions.node}.`);
	process.exit(1);
}

// The floor is where `zlib.crc32` arrived, without which nothing can be saved. Node 21 never had it.
requireNode('Monopoly', require('../../package.json').engines.node);

module.exports = {isNodeIn, requireNode};
