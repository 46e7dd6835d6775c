// The pages: pieces to cut out, boards, feedback slips and the rules.

#import "basics.typ": *
#import "backs.typ": bleed, border, piece, trim-size
#import "booklet.typ": booklet
#import "pieces.typ": board

#let (paper-width, paper-height) = kit.paper.map(length => length * 1mm)
#let margin = (x: 10mm, y: 9mm)
#let board-gap = 7mm

#show: house-style

// Up the left margin, since cards leave no room above or below on Letter.
#let caption(words) = place(left + horizon, dx: 4mm, rotate(-90deg, reflow: true, {
  text(6.5pt, fill: faint)[#kit.title · #words · Print at 100% · Icons: game-icons.net, CC BY 3.0]
}))

// How many fit across and down what both A4 and Letter can print.
#let capacity(width, height) = (
  calc.floor(190mm / (width + 2 * bleed)),
  calc.floor(265mm / (height + 2 * bleed)),
)

// Without bleed, neighbours share a cut, which is drawn right across. With it, only in the margins.
#let cut-marks(columns, rows, width, height) = {
  let (wide, high) = (columns * (width + 2 * bleed), rows * (height + 2 * bleed))
  let cuts(number, size) = range(number)
    .map(n => (n * (size + 2 * bleed) + bleed, n * (size + 2 * bleed) + bleed + size))
    .flatten()
    .dedup(key: cut => calc.round(cut.mm(), digits: 2))
  let spans(length) = if bleed == 0mm { ((-3mm, length + 3mm),) } else {
    ((-3mm, -0.5mm), (length + 0.5mm, length + 3mm))
  }
  for x in cuts(columns, width) {
    for (from, to) in spans(high) { place(line(start: (x, from), end: (x, to), stroke: hairline)) }
  }
  for y in cuts(rows, height) {
    for (from, to) in spans(wide) { place(line(start: (from, y), end: (to, y), stroke: hairline)) }
  }
}

// The grid is centred, and a back's is its mirror image: so they meet when the sheet is turned
// over on its long edge. Pieces lie on their sides if more then fit.
#let sheets(cutouts) = {
  let upright = trim-size(cutouts)
  let turned = capacity(..upright.rev()).product() > capacity(..upright).product()
  let (width, height) = if turned { upright.rev() } else { upright }
  let (across, down) = capacity(width, height)
  let (step-x, step-y) = (width + 2 * bleed, height + 2 * bleed)
  let (left, top) = ((paper-width - across * step-x) / 2, (paper-height - down * step-y) / 2)

  let lay(faces, side, draw) = for (n, face) in faces.enumerate() {
    let (column, row) = (calc.rem(n, across), calc.quo(n, across))
    if side == "back" { column = across - 1 - column }
    let angle = if not turned { 0deg } else if side == "back" { -90deg } else { 90deg }
    place(dx: left + column * step-x, dy: top + row * step-y, box(width: step-x, height: step-y, {
      place(center + horizon, rotate(angle, reflow: true, draw(face)))
    }))
  }
  let surround = box(width: upright.first() + 4mm, height: upright.last() + 4mm, fill: border)

  let chunks = cutouts.faces.map(face => (face,) * face.copies).flatten().chunks(across * down)
  for (number, faces) in chunks.enumerate(start: 1) {
    let name = [#cutouts.title, sheet #number of #chunks.len()]
    page(margin: 0mm, background: caption(name), {
      lay(faces, "front", face => piece(cutouts, face, "front"))
      place(dx: left, dy: top, cut-marks(across, calc.ceil(faces.len() / across), width, height))
    })
    if kit.backs {
      page(margin: 0mm, background: caption[#name, back], {
        if bleed == 0mm and cutouts.shape != "token" { lay(faces, "back", _ => surround) }
        lay(faces, "back", face => piece(cutouts, face, "back"))
      })
    }
  }
}

#let slip = box(width: 93mm, height: 126mm, inset: 6mm, stroke: hairline, {
  let blank = box(width: 1fr, stroke: (bottom: 0.4pt + faint))
  let ticks(choices) = choices
    .map(choice => box[#box(square(size: 3mm, stroke: 0.5pt), baseline: 0.4mm)#h(1.2mm)#choice])
    .join([#h(2mm) ])
  set text(10pt)
  set par(spacing: 4.4mm)
  align(center)[#smallcaps(text(14pt, strong(kit.title))) \ _Playtest feedback_]
  par[Date #blank Minutes played #blank]
  par(kit.slip_blanks.map(question => [#question #blank]).join([ ]))
  par[*Fun* #h(2mm) #ticks(("1", "2", "3", "4", "5"))]
  par[*Balanced?* #h(2mm) #ticks(("Yes", "No"))]
  par[*Would you play again?* #h(2mm) #ticks(("Yes", "No"))]
  par[*What felt broken?* \ #ticks(kit.complaints)]
  par[*What would you change?*]
  for _ in range(6) { v(2mm) + par(blank) }
  place(bottom + center, dy: 3mm, text(fill: faint, fit-line(81mm, 4mm, 7pt, kit.edition)))
})

#set page(width: paper-width, height: paper-height, margin: margin)
#for cutouts in kit.cutouts { sheets(cutouts) }

// On two-sided paper, these keep a blank back.
#let next-sheet = pagebreak(weak: true, to: if kit.backs { "odd" })
#let one-sided(words, body) = {
  page(background: caption(words), body)
  next-sheet
}
#let boards(plans) = one-sided([Boards and tracks], align(center, {
  for plan in plans { block(breakable: false, below: board-gap, board(plan)) }
}))

// As many to a sheet as fit. Left to flow, they would run on to a sheet's back.
#context {
  let (groups, room) = ((), 0mm)
  for plan in kit.boards {
    let height = measure(board(plan)).height.to-absolute()
    if height > room {
      groups.push(())
      room = paper-height - 2 * margin.y
    }
    groups.last().push(plan)
    room -= height + board-gap
  }
  for plans in groups { boards(plans) }
}
#if kit.rules != () {
  one-sided([Feedback slips], align(center + horizon, {
    grid(columns: 2, align: left + top, ..(slip,) * 4)
  }))
  booklet
}
