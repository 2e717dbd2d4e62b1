import * as iconv from 'iconv-lite';
import { decodeName, decodeText } from '../../../src/platform/system/decode';

describe('decodeText', () => {
  test.each([
    ['utf-8', false, '// pişti, карта'],
    ['utf-8', true, '// pişti, карта'],
    ['utf-16le', true, '// pişti, карта'],
    ['utf-16be', true, '// pişti, карта'],
    ['utf-16le', false, '// pişti, карта'],
    ['utf-16be', false, '// pişti, карта'],
    ['windows-1254', false, '// Işığı söndür, üç kağıt dağıt'],
    ['windows-1254', false, '// “quoted” – José'],
    ['windows-1254', false, 'id,name\r\n1,Öykü Çağ\r\n'],
    ['windows-1254', false, 'id,name\r\n1,Ülkü Öz\r\n'],
    ['windows-1251', false, 'id,name,status\r\n1,Глеб Ли,Submitted for grading\r\n'],
    ['windows-1254', false, '// “alıntı” – son'],
    ['windows-1251', false, '// раздать четыре карты: deal()'],
    ['windows-1251', false, "const jack = 'В';"],
  ])('reads %s (mark: %s): %s', (encoding, addBOM, text) => {
    const isGuess = encoding.startsWith('windows');
    expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toEqual({
      text,
      encoding,
      isGuess,
    });
  });

  test.each([
    ['windows-1251', 'Ход'],
    ['windows-1254', 'Sıra'],
    ['utf-8', 'ş'],
  ])('one word at the end of a long program shows that it is %s', (encoding, word) => {
    const text = `${'const total = first + second;\n'.repeat(8000)}say('${word}');\n`;
    expect(decodeText(iconv.encode(text, encoding)).encoding).toBe(encoding);
  });

  test.each([
    '',
    'a',
    'MZ ç',
    '1+AB2-3',
    'a\x1a',
    'id\n1,Иван Петров\0,10',
    '// coding: windows-1251\nç',
  ])('%j is UTF-8', (text) => {
    expect(decodeText(Buffer.from(text))).toEqual({ text, encoding: 'utf-8', isGuess: false });
  });

  test('a named code page replaces the guess, but not Unicode', () => {
    expect(decodeText(iconv.encode('Łódź', 'windows-1250'), 'Windows-1250').text).toBe('Łódź');
    expect(decodeText(Buffer.from('Łódź'), 'windows-1250').text).toBe('Łódź');
  });
});

test.each([
  ['cp857', 'Şükrü Işık_12_assignsubmission_file'],
  ['cp857', 'Çağrı Öğüt'],
  ['cp866', 'Пётр Образцов_12_assignsubmission_file'],
  ['cp866', 'Лев Юн_132_assignsubmission_file_/src/oop/Pisti.ts'],
  ['utf-8', 'Çağrı Йод'],
])('decodeName reads %s: %s', (encoding, name) => {
  const written = encoding === 'utf-8' ? name.normalize('NFD') : name;
  expect(decodeName(iconv.encode(written, encoding))).toBe(name);
});
