// The rules, on A5 pages.

#import "basics.typ": *

#let a5 = (width: 148mm, height: 210mm)
// A two-sided job must keep to one size of paper, so there each page is the middle of a sheet.
#let (width, height) = if kit.backs { kit.paper.map(length => length * 1mm) } else { a5.values() }
#let (spare-x, spare-y) = ((width - a5.width) / 2, (height - a5.height) / 2)
#let (text-width, text-height) = (122mm, 181mm)
#let sizes = range(24, 17, step: -1).map(half-points => half-points * 0.5pt)

// The data is that of engine/rulebook.py. Symbols and figures are only for the screen.
#let spans(parts, size) = for (style, text: words) in parts {
  if style == "plain" { breakable(words) }
  if style == "bold" { strong(breakable(words)) }
  if style == "italic" { emph(breakable(words)) }
  if style == "icon" { box(baseline: 15%, icon(words, size, ink)) }
}

#let rule-block(part, size) = {
  if part.kind == "paragraph" { par(spans(part.spans, size)) }
  if part.kind == "bullets" { list(tight: false, ..part.points.map(each => spans(each, size))) }
  if part.kind == "steps" { enum(tight: false, ..part.points.map(each => spans(each, size))) }
  if part.kind == "grid" {
    set par(justify: false)
    block(breakable: false, table(
      columns: part.columns.len(),
      stroke: (x, y) => (bottom: hairline),
      inset: (x: 0.4em, y: 0.35em),
      table.header(..part.columns.map(emph)),
      ..part.rows.map(((head, ..cells)) => (strong(head), ..cells)).flatten(),
    ))
  }
}

#let rules(size) = {
  set text(size)
  set par(justify: true, leading: 0.55em, spacing: 0.9em)
  set list(marker: text(fill: gold)[•], spacing: 0.7em)
  set enum(spacing: 0.7em)
  show heading: it => block(above: 1.2em, below: 0.7em, sticky: true, width: 100%, {
    text(size * 1.25, fill: rgb("#7a5526"), smallcaps(it.body))
  })

  align(center, {
    icon(kit.emblem, 20mm, gold)
    block(above: 3mm, smallcaps(text(24pt, strong(kit.title))))
    block(text(9.5pt, emph(kit.summary)))
    line(length: 40%, stroke: 0.8pt + gold)
  })
  [
    = Making the game
    Print at 100%, not “fit to page”, and cut #if kit.bleed == 0 [along the grey lines] else [from mark to mark].
    #if kit.backs [Print on both sides of heavy paper, turning on the long edge.] else [
      Cards are 63 by 88 mm: sleeve each in front of a spare playing card, so that none shows through.
    ]
    You also need #kit.also_needed.
  ]
  for section in kit.rules {
    heading(section.heading)
    for part in section.blocks { rule-block(part, size) }
  }
  [
    = Credits
    #kit.credit These rules are retold by Four Crowns. #kit.icon_credit
  ]
}

// As few pages as the smallest type needs, in the largest type that they hold: the last is never bare.
#let booklet = page(
  width: width,
  height: height,
  margin: (x: spare-x + 13mm, top: spare-y + 13mm, bottom: spare-y + 16mm),
  background: if kit.backs { rect(..a5, stroke: hairline) },
  footer-descent: 4.8mm,
  footer: align(center, text(8pt, fill: faint)[#kit.title · #kit.edition]),
  context {
    let room = text-height - 8mm // a page may break early, before a heading
    let pages(size) = calc.ceil(measure(rules(size), width: text-width).height / room)
    let fewest = pages(sizes.last())
    rules(sizes.find(size => pages(size) == fewest))
  },
)
