import iconv from 'iconv-lite';
import {expect, test} from 'vitest';
import {problemsOf, read} from '../support/files.ts';

function sheet(names: string[], page: string): Buffer {
	return iconv.encode(`name,price\r\n${names.map(name => `${name},100\r\n`).join('')}`, page);
}

async function namesIn(bytes: Uint8Array): Promise<string[]> {
	return (await read(bytes)).board.spaces.slice(1).map(({name}) => name);
}

test.each([
	['windows-1250 iso-8859-2 cp852', 'Křižíkova,Anděl,Můstek,Náměstí Míru,Vyšehrad'],
	['windows-1250 iso-8859-2 cp852', 'Marszałkowska,Świętokrzyska,Łódź,Gdańsk'],
	['windows-1250', 'Váci utca,Hősök tere,Győr,Vörösmarty tér,Petőfi híd,Műegyetem,Üllői út'],
	['windows-1250', 'Bucureşti,Timişoara,Piaţa Română'],
	['windows-1257', 'Šiauliai,Klaipėda,Panevėžys,Vokiečių'],
	['windows-1252 macintosh cp850', 'Rue du Château,Allée François,Hôtel de Ville,Église,République'],
	['windows-1252 macintosh cp850', 'Schloßallee,Südbahnhof,Münchner Straße,Elektrizitätswerk,Köln'],
	['windows-1254 cp857', 'Şişli,Kadıköy,Beşiktaş,Üsküdar,Bağcılar'],
	['windows-1251 koi8-r cp866 maccyrillic', 'Арбат,Тверская улица,Невский проспект'],
	['koi8-u windows-1251', 'Хрещатик,Київ,Львів,Майдан Незалежності,Європейська площа,Андріївський узвіз'],
	['windows-1253', 'Αθήνα,Σύνταγμα,Πλάκα'],
	['windows-1255', 'תל אביב,ירושלים,חיפה'],
	['windows-1256', 'القاهرة,بيروت,الرياض'],
	['windows-874', 'กรุงเทพ,เชียงใหม่,ภูเก็ต'],
	['shift_jis euc-jp', '銀座,新宿駅,お台場,六本木ヒルズ'],
	['gbk', '北京,南京路,上海外滩'],
	['big5', '台北,忠孝東路,高雄車站'],
	['euc-kr', '서울,강남역,명동'],
])('%s gives %s', async (pages, text) => {
	const names = text.split(',');
	for (const page of pages.split(' ')) expect(await namesIn(sheet(names, page)), page).toEqual(names);
});

test.each([
	['windows-1254', 'Şişli,Iğdır,İzmir,Çığ,Ağrı,Taksim’e,Kâğıthane,ŞİŞLİ'],
	[
		'windows-1252',
		'Città,Forlì,Ærø,Tromsø,São João,Logroño,Köln,Sacré-Cœur,King’s Cross,Mývatn í Norðri,Škoda,Nº 5,Fee £60,¡Hola!,Tõnismägi',
	],
])('one name is enough in %s, and so is a mixture', async (page, text) => {
	const all = text.split(',');
	for (const names of [all, ...all.map(name => [name, 'Park', 'Zoo'])])
		expect(await namesIn(sheet(names, page))).toEqual(names);
});

test('a guess shows names as it read them, even when the board is refused', async () => {
	const shown =
		'read as Windows-1250, which gives "Křižíkova", "Anděl" and "Můstek". If that looks wrong, save it as UTF-8.';
	expect((await read(sheet(['Zoo', 'Křižíkova', 'Anděl', 'Můstek'], 'windows-1250'))).notes[0]).toContain(shown);
	await expect(read(sheet(['Křižíkova', 'Anděl', 'Můstek', ''], 'windows-1250'))).rejects.toThrow(shown);
});

test('text that no page makes sense of is refused with the cure', async () => {
	const noise = Buffer.from('a\x81\x8D\xFF\xB3b\nc\x90\xFF\xDB\xA4d\ne\x9D\xFF\xC9\xB1f\n', 'latin1');
	expect(await problemsOf(noise)).toEqual([expect.stringMatching(/not UTF-8, in an encoding .* Save it as UTF-8/)]);
});

test('a damaged character in UTF-8 is not taken for a code page', async () => {
	const bytes = Buffer.concat([Buffer.from('Şişli\nOak\nCaf'), Buffer.from([0xe9])]);
	expect(await problemsOf(bytes)).toEqual([expect.stringMatching(/^line 3: found a character that is damaged/)]);
});
