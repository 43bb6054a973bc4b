// Ready-made plugins drop or refuse styles that have an expression inside a value.
import { transformSync } from 'esbuild';
import MagicString from 'magic-string';
import ts from 'typescript';

/** Stands for an expression. In CSS it must be valid both as a value and before a rule. */
const HOLE = 'X-HOLE';
const RULES_HOLE = new RegExp(`^\\s*${HOLE}$`, 'gm');

function minifyCss(text) {
  if (!text.includes('{')) return text;
  const sheet = text.replace(RULES_HOLE, `@${HOLE};`);
  const { code, warnings } = transformSync(sheet, { loader: 'css', minify: true, charset: 'utf8' });
  if (warnings.length > 0) throw new Error(warnings[0].text);
  return code.trim().replaceAll(`@${HOLE};`, HOLE);
}

/** A run of white space shows as one space, so one is kept wherever it could show. */
const minifyMarkup = (text) => text.replace(/\s*\n\s*>/g, '>').replace(/\s*\n\s*/g, ' ');

const MINIFIERS = { css: minifyCss, html: minifyMarkup, svg: minifyMarkup };

/** Where the text of a template lies, between its backticks and expressions. */
function textRanges(template) {
  const parts = template.head
    ? [template.head, ...template.templateSpans.map((span) => span.literal)]
    : [template];
  return parts.map((part) => [part.getStart() + 1, part.end - (part === parts.at(-1) ? 1 : 2)]);
}

/** A Rollup plugin that minifies Lit's `css`, `html` and `svg` templates in TypeScript files. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  transform(code, id) {
    if (!id.endsWith('.ts') || !/(css|html|svg)`/.test(code)) return null;
    const result = new MagicString(code);
    const visit = (node) => {
      node.forEachChild(visit);
      const minify = ts.isTaggedTemplateExpression(node) && MINIFIERS[node.tag.getText()];
      if (!minify) return;
      const ranges = textRanges(node.template);
      const texts = minify(ranges.map((range) => code.slice(...range)).join(HOLE)).split(HOLE);
      if (texts.length !== ranges.length) this.error('An expression was lost.', node.getStart());
      ranges.forEach(([start, end], at) => start < end && result.update(start, end, texts[at]));
    };
    visit(ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true));
    return { code: result.toString(), map: result.generateMap({ hires: 'boundary' }) };
  },
});
