// Cards, tiles, tokens and boards.

#import "basics.typ": *

#let numeral(words, fill) = text(fill: fill, weight: "bold", fit-line(8mm, 7mm, 19pt, words))

#let badge(shape, words, fill, lift: 0mm) = box(width: 12mm, height: 12mm, {
  place(center + horizon, shape)
  place(center + horizon, dy: -lift, numeral(words, fill))
})

#let coin(words) = badge(
  circle(radius: 5.5mm, fill: rgb("#f5cf62"), stroke: 1.4pt + rgb("#8a6212")),
  words,
  ink,
)

#let shield(words) = badge(
  curve(
    fill: rgb("#9c2b2b"),
    stroke: 1.2pt + rgb("#f3d9b0"),
    curve.move((0mm, 1mm)),
    curve.quad((3mm, 1mm), (5.25mm, 0mm)),
    curve.quad((7.5mm, 1mm), (10.5mm, 1mm)),
    curve.cubic((10.5mm, 7mm), (9.5mm, 10mm), (5.25mm, 12mm)),
    curve.cubic((1mm, 10mm), (0mm, 7mm), (0mm, 1mm)),
    curve.close(mode: "straight"),
  ),
  words,
  white,
  lift: 0.4mm,
)

#let star(words) = badge(
  polygon(
    fill: rgb("#1d4f8f"),
    stroke: 1pt + white,
    ..range(16).map(n => {
      let radius = if calc.even(n) { 6.6mm } else { 4.9mm }
      (6.6mm + radius * calc.sin(n * 22.5deg), 6.6mm - radius * calc.cos(n * 22.5deg))
    }),
  ),
  words,
  white,
)

#let artwork(face, width, height) = image(face.image, width: width, height: height, fit: "cover")

// The designer's image, or else an icon before a burst of rays.
#let picture(face, width, height, radius) = {
  let art = rgb(face.colours.art)
  let frame = box.with(width: width, height: height, radius: radius, clip: true, fill: art)
  if face.image != "" { return frame(artwork(face, width, height)) }
  frame({
    let (x, y) = (width / 2, height / 2)
    let far(angle) = (x + width * calc.cos(angle), y + width * calc.sin(angle))
    for n in range(12) {
      place(polygon(fill: art.lighten(7%), (x, y), far(n * 30deg), far(n * 30deg + 15deg)))
    }
    place(center + horizon, circle(radius: height * 0.44, fill: art.lighten(14%)))
    place(center + horizon, icon(face.icon, height * 0.74, rgb(face.colours.figure)))
  })
}

#let symbol-row(names, fill) = context {
  let size = calc.min(8mm, 50mm / names.len() - 1mm)
  let each = names.map(name => if name == none { emph[or] } else { icon(name, size, fill) })
  grid(columns: names.len(), column-gutter: 1.4mm, align: center + horizon, ..each)
}

#let stat-row(stats, line) = grid(
  columns: (53mm / stats.len(),) * stats.len(),
  row-gutter: 0.6mm,
  align: center,
  stroke: (x, y) => if x > 0 { (left: 0.4pt + line) },
  ..stats.values().map(value => strong(fit-line(50mm / stats.len(), 4mm, 12pt, value))),
  ..stats.keys().map(label => smallcaps(fit-line(51mm / stats.len(), 2.6mm, 7pt, lower(label)))),
)

// The rules, and then the flavour.
#let wording(face) = {
  let (first, ..others) = face.text.split("\n\n")
  breakable(first)
  for paragraph in others { block(above: 0.95em, breakable(paragraph)) }
  if face.flavour != "" {
    block(above: 0.9em, text(0.85em, fill: ink.lighten(22%), emph(breakable(face.flavour))))
  }
}

#let card(face) = box(width: 63mm, height: 88mm, fill: rgb(face.colours.paper), {
  let line = rgb(face.colours.art).darken(25%)
  let rows = (
    if face.symbols != () { symbol-row(face.symbols, line) },
    if face.stats.len() > 0 { stat-row(face.stats, line) },
  ).filter(row => row != none)
  let taken = rows.len() * 9.5mm
  if face.traits != "" {
    rows.push(emph(strong(fit-line(53mm, 3.4mm, 9pt, face.traits))))
    taken += 5.2mm
  }
  // The picture gives way to long text.
  let paragraphs = (..face.text.split("\n"), ..face.flavour.split("\n"))
  let lines = paragraphs.map(each => calc.ceil(each.len() / 34)).sum()
  lines += face.text.matches("\n\n").len() / 2
  let art = calc.clamp((63mm - taken - lines * 3.9mm).mm(), 24, 43) * 1mm
  set par(leading: 0.42em)
  place(dx: 2.5mm, dy: 2.5mm, rect(width: 58mm, height: 83mm, radius: 2.6mm, stroke: 0.9pt + line))
  place(dx: 3.7mm, dy: 3.7mm, picture(face, 55.6mm, art, (top: 1.7mm)))
  place(dx: 3.7mm, dy: 3.7mm + art, box(fill: line, inset: (x: 1.8mm), {
    set text(fill: white, weight: "bold")
    smallcaps(fit-line(52mm, 8mm, 14pt, face.name))
  }))
  place(dx: 5mm, dy: art + 13mm, box(width: 53mm, height: 66mm - art, align(
    center + horizon,
    stack(
      spacing: 1.8mm,
      ..rows,
      if face.text + face.flavour != "" { fit(53mm, 65.5mm - art - taken, 10.5pt, wording(face)) },
    ),
  )))
  set text(fill: line)
  place(dx: 12.5mm, dy: 79.4mm, smallcaps(fit-line(38mm, 3.4mm, 8pt, lower(face.kind))))
  place(dx: 50.5mm, dy: 81mm, strong(fit-line(9mm, 3.4mm, 7pt, face.mark)))
  place(dx: 12.5mm, dy: 82.6mm, fit-line(38mm, 2.2mm, 5pt, kit.version))
  if face.cost != "" { place(dx: 4.2mm, dy: 4.2mm, coin(face.cost)) }
  if face.prize != "" { place(dx: 4.8mm, dy: 4.8mm, star(face.prize)) }
  if face.strength != "" { place(dx: 46.8mm, dy: 4.6mm, shield(face.strength)) }
})

#let tile(face, size) = box(width: size, height: size, fill: rgb(face.colours.paper), {
  let inner = size - 3mm
  set par(leading: 0.35em)
  place(dx: 1.5mm, dy: 1.5mm, stack(
    picture(face, inner, inner * 0.56, (top: 1.5mm)),
    box(fill: rgb(face.colours.art).darken(25%), inset: (x: 1mm), {
      text(fill: white, weight: "bold", fit-line(inner - 2mm, inner * 0.15, 9.5pt, face.name))
    }),
    fit(inner, inner * 0.29, 7.5pt, wording(face)),
  ))
})

#let token(face, size) = box(width: size, height: size, fill: rgb(face.colours.art), {
  let figure = rgb(face.colours.figure)
  place(center + top, dy: size * 0.08, if face.image == "" {
    icon(face.icon, size * 0.62, figure)
  } else { artwork(face, size * 0.84, size * 0.62) })
  place(center + bottom, dy: -size * 0.06, {
    set text(fill: figure, weight: "bold")
    set par(leading: 0.2em)
    fit-line(size * 0.9, size * 0.2, size * 0.15, face.name)
  })
})

#let space(area) = {
  let (width, height) = (area.width * 1mm, area.height * 1mm)
  let parts = (area.icon != none, area.label != "", area.note != "").filter(has => has).len()
  let share = (height - 2mm) / calc.max(1, parts)
  set par(leading: 0.4em)
  box(
    width: width,
    height: height,
    fill: if area.fill != none { rgb(area.fill) },
    stroke: if area.fill != none { 0.7pt + rgb("#7a5526") },
    align(center + horizon, stack(
      if area.icon != none {
        icon(area.icon, calc.min(share * 1.1, width * 0.6, 22mm), rgb("#7a5526"))
      },
      if area.label != "" { strong(fit-line(width - 2mm, calc.min(share, 8mm), 17pt, area.label)) },
      if area.note != "" { fit(width - 3mm, calc.min(share, 14mm), 9pt, breakable(area.note)) },
    )),
  )
}

#let board(plan, upright: false) = {
  let width = calc.max(..plan.spaces.map(area => area.x + area.width)) * 1mm
  let height = calc.max(..plan.spaces.map(area => area.y + area.height)) * 1mm
  let drawn = box(width: width, height: height + 9mm, {
    set text(fill: white, weight: "bold")
    place(box(fill: rgb("#4a3218"), stroke: 0.7pt + rgb("#4a3218"), {
      smallcaps(fit-line(width, 9mm, 14pt, plan.title))
    }))
    set text(fill: ink, weight: "regular")
    for area in plan.spaces { place(top + left, dx: area.x * 1mm, dy: area.y * 1mm + 9mm, space(area)) }
  })
  if width > 190mm and not upright { rotate(90deg, reflow: true, drawn) } else { drawn }
}
