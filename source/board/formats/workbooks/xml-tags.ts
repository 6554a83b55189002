/** Matches the opening, closing or empty tags of these names, in any namespace. The groups are the slash of a closing tag, the name and the rest. */
export function tagsNamed(...names: string[]): RegExp {
	return new RegExp(String.raw`<(/?)(?:\w+:)?(${names.join('|')})(?=[\s/>])((?:[^<>"']|"[^"<]*"|'[^'<]*')*)>`, 'g');
}

/** The attributes of a tag, without their namespaces, and as they are written. */
export function attributesOf(tag: string): Partial<Record<string, string>> {
	const attributes = tag.matchAll(/\s(?:\w+:)?(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g);
	return Object.fromEntries(Array.from(attributes, ([, name, double, single]) => [name, double ?? single]));
}

/** The same document with its CDATA sections as ordinary text. */
export function withoutCdata(xml: string): string {
	return xml.replaceAll(/<!\[CDATA\[(.*?)(?:\]\]>|$)/gs, (_, text: string) =>
		text.split('&').join('&amp;').split('<').join('&lt;'),
	);
}
