// Runs before the command and before npm's scripts, so that an old Node gets one sentence in place of a syntax error.
// It is CommonJS with no newer syntax than Node 6 reads, because that Node must be able to run it.
'use strict';

/**
 * Ends the process unless this Node is in the range.
 * @param {string} subject What needs it, as the start of a sentence.
 * @param {string} range In the form "^20.15.0 || >=22.2.0".
 */
function requireNode(subject, range) {
	const [major, minor] = process.versions.node.split('.').map(Number);
	const floors = range.split(' || ').map(floor => {
		const [first, second] = floor.replace(/^\D+/, '').split('.').map(Number);
		const isOpen = floor.startsWith('>=');
		return {
			isMet: major === first ? minor >= second : isOpen && major > first,
			words: isOpen ? `Node ${first}.${second} or later` : `Node ${first} from ${first}.${second} on`,
		};
	});
	if (floors.some(floor => floor.isMet)) return;
	const wanted = floors.map(floor => floor.words).reverse();
	console.error(`${subject} needs ${wanted.join(', or ')}, but this is Node ${process.versions.node}.`);
	process.exit(1);
}

// The floor is where `zlib.crc32` arrived, without which nothing can be saved. Node 21 never had it.
requireNode('Monopoly', require('../../package.json').engines.node);

module.exports = {requireNode};
