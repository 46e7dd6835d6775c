// A page for each side of a piece: for a card printer, and for images.

#import "basics.typ": *
#import "backs.typ": bleed, piece, trim-size
#import "pieces.typ": board

#show: house-style

#for single in kit.singles {
  if "board" in single {
    page(width: auto, height: auto, margin: 0mm, board(kit.boards.at(single.board), upright: true))
  } else {
    let cutouts = kit.cutouts.at(single.cutouts)
    let (width, height) = trim-size(cutouts)
    let drawn = piece(cutouts, cutouts.faces.at(single.face), single.side)
    // A PDF says where it is to be trimmed. An image can only be larger.
    if kit.trim_box {
      page(width: width, height: height, margin: 0mm, bleed: bleed, {
        place(dx: -bleed, dy: -bleed, drawn)
      })
    } else {
      page(width: width + 2 * bleed, height: height + 2 * bleed, margin: 0mm, place(drawn))
    }
  }
}
