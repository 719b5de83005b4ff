//! `/solve`, `/post`, `/generate` and `/help`, with their buttons.

use std::collections::HashSet;

use serde_json::json;
use sudoku_bot::{Cell, Shape, parse};

use crate::puzzles::{boxed_hex, puzzle, red_pixels, solution_of, two_sevens};
use crate::standin::{SERVER, World};

#[tokio::test]
async fn a_grid_is_solved_privately_however_it_arrives() {
    let world = World::start().await;
    let (ana, classic, hex) = (world.person(1), puzzle(9, 1), puzzle(16, 1));
    let line = classic.givens().to_string();
    let file = world.discord.upload("message.txt", boxed_hex(hex.givens()));
    assert!(file["size"].as_u64() > Some(2000));
    let replies = [
        (ana.run("solve", json!({"grid": line})).await, &classic),
        (ana.run("solve", json!({"grid": hex.givens().to_string()})).await, &hex),
        (ana.run("solve", json!({"file": file})).await, &hex),
        (
            ana.submit(&ana.run("solve", json!({})).await, &boxed_hex(hex.givens()), None).await,
            &hex,
        ),
        (ana.menu("Solve sudoku", &format!("help me!\n```\n{line}\n```"), &[]).await, &classic),
        (ana.menu("Solve sudoku", "look", &[file]).await, &hex),
        (ana.clone().in_dm().run("solve", json!({"grid": line})).await, &classic),
    ];
    for (reply, puzzle) in replies {
        assert!(reply.assert_says("exactly one solution").private);
        assert_eq!(reply.pictured(), puzzle.solution().to_string());
        assert_eq!(red_pixels(&reply.files[0].bytes), 0);
    }
    assert!(world.discord.posts(ana.channel).is_empty());
}

#[tokio::test]
async fn a_post_has_no_spoiler_and_its_buttons_outlive_a_restart() {
    let mut world = World::start().await;
    let (ana, hex) = (world.person(1), puzzle(16, 2));
    let post = ana.run("post", json!({"grid": hex.givens().to_string()})).await;
    assert!(!post.assert_says("exactly one solution. Level: medium").private);
    assert_eq!(post.pictured(), hex.givens().to_string());

    world.restart().await;
    let bo = world.person(2);
    let solved = bo.press(&post, "Solve").await;
    assert!(solved.private);
    assert_eq!(solved.pictured(), hex.solution().to_string());
    for (message, grid) in [(&post, hex.givens()), (&solved, hex.solution())] {
        let text = bo.press(message, "Text").await;
        assert_eq!(bo.run("post", json!({"grid": text.code()})).await.pictured(), grid.to_string());
    }
    let solve = post.button("Solve")["custom_id"].as_str().unwrap();
    bo.clone().in_server(SERVER * 2).press_id(&post, solve).await.assert_says("not available here");
    bo.press_id(&post, "from-a-later-release:1").await.assert_says("not available here");
}

#[tokio::test]
async fn a_conflict_is_marked_and_can_be_edited_away() {
    let world = World::start().await;
    let (ana, bo) = (world.person(1), world.person(2));
    let post = ana.run("post", json!({"grid": two_sevens()})).await;
    post.assert_says("two 7s in row 8: r8c2, r8c6");
    assert!(!post.is_enabled("Solve") && red_pixels(&post.files[0].bytes) > 500);
    assert!(!ana.run("solve", json!({"grid": two_sevens()})).await.is_enabled("Solve"));

    let form = ana.press(&post, "Edit").await;
    assert_eq!(form.prefilled().matches('7').count(), 2);
    let mended = puzzle(9, 1).givens().to_string();
    assert_ne!(
        bo.submit(&form, &mended, Some(&post)).await.id,
        post.id,
        "only the author changes a post"
    );
    let edited = ana.submit(&form, &mended, Some(&post)).await;
    assert!(edited.id == post.id && edited.is_enabled("Solve"));
    assert_eq!(edited.pictured(), mended);
}

#[tokio::test]
async fn several_solutions_are_counted_and_paged() {
    let world = World::start().await;
    let ana = world.person(1);
    let mut page =
        ana.run("solve", json!({"grid": "1234 3412 .... ....".replace(' ', "\n")})).await;
    assert!(!page.assert_says("4 solutions in all").is_enabled("Previous"));
    let mut seen = HashSet::from([page.pictured()]);
    while page.is_enabled("Next") {
        page = ana.press(&page, "Next").await;
        assert!(page.private && seen.insert(page.pictured()));
    }
    assert_eq!(seen.len(), 4);
    page.assert_says("4 solutions in all").assert_says("Solution 4");
    let sparse = format!("123456789{}", ".".repeat(72));
    ana.run("post", json!({"grid": sparse})).await.assert_says("at least 1000 solutions");
}

#[tokio::test]
async fn a_typo_that_breaks_no_rule_is_named() {
    let world = World::start().await;
    let hex = puzzle(16, 3);
    let blanks = Shape::HEX.cells().filter(|&cell| hex.givens()[cell] == 0);
    let typo = |(cell, value): (Cell, u8)| {
        let mut grid = hex.givens().clone();
        grid.set(cell, value);
        (value != hex.solution()[cell] && grid.clashes().is_empty()).then_some((cell, grid))
    };
    let (cell, grid) =
        blanks.flat_map(|cell| (1..=16).map(move |value| (cell, value))).find_map(typo).unwrap();
    let reply = world.person(1).run("solve", json!({"grid": grid.to_string()})).await;
    reply.assert_says("no solution").assert_says(&cell.to_string());
    assert!(!reply.is_enabled("Solve") && red_pixels(&reply.files[0].bytes) > 500);
}

#[tokio::test]
async fn an_unreadable_form_hands_its_text_back_harmlessly() {
    let world = World::start().await;
    let ana = world.person(1);
    let line = puzzle(9, 4).givens().to_string();
    let form = ana.run("post", json!({})).await;
    let refused = ana.submit(&form, &line[..80], None).await;
    assert!(refused.assert_says("80").private);
    let again = ana.press(&refused, "Edit").await;
    assert_eq!(again.prefilled(), &line[..80]);
    assert!(!ana.submit(&again, &line, Some(&refused)).await.private);

    let hostile = ana.submit(&form, "``` @everyone <@&5> **'; DROP TABLE boards", None).await;
    assert!(hostile.content.matches("```").count() == 2 && !hostile.content.contains("@everyone"));
}

#[tokio::test]
async fn a_file_of_several_puzzles_offers_a_choice() {
    let world = World::start().await;
    let ana = world.person(1);
    let puzzles: Vec<_> = (0..30).map(|seed| puzzle(9, seed)).collect();
    let lines: Vec<_> = puzzles.iter().map(|puzzle| puzzle.givens().to_string()).collect();
    let file = world.discord.upload("many.sdm", lines.join("\n"));
    let choice = ana.run("solve", json!({"file": file})).await;
    let second = ana.select(choice.assert_says("30 different"), 0, "2.").await;
    assert_eq!(second.pictured(), puzzles[1].solution().to_string());
    assert_eq!(ana.run("post", json!({"file": file, "number": 30})).await.pictured(), lines[29]);
    ana.run("post", json!({"file": file, "number": 31})).await.assert_says("number 30");
}

#[tokio::test]
async fn downloads_are_bounded_and_come_only_from_discord() {
    let world = World::start().await;
    let solve = async |file| world.person(1).run("solve", json!({"file": file})).await;
    let file = world.discord.upload("grid.txt", puzzle(9, 1).givens().to_string());
    let with = |field: &str, value| {
        let mut file = file.clone();
        file[field] = value;
        file
    };
    solve(with("size", json!(1 << 30))).await.assert_says("too large");
    solve(with("url", json!(format!("http://{}/attachments/1/gone", world.discord.address))))
        .await
        .assert_says("could not be downloaded");

    let elsewhere = crate::standin::Discord::start().await;
    solve(elsewhere.upload("grid.txt", "1234")).await.assert_says("Only files uploaded to Discord");
    let mut understated = world.discord.upload("grid.txt", vec![b'.'; 40 << 20]);
    understated["size"] = 81.into();
    solve(understated).await.assert_says("too large");
}

#[tokio::test]
async fn generated_puzzles_are_new_unique_and_as_asked() {
    let world = World::start().await;
    let mut ana = world.person(1);
    ana.user_install = true;
    let mut seen = HashSet::new();
    for size in [4, 6, 8, 9, 9, 10, 12, 16, 16, 25] {
        let line =
            ana.run("generate", json!({"size": size, "symmetry": "rotational"})).await.pictured();
        assert_eq!(solution_of(&line).shape().size(), size);
        assert!(
            line.chars().zip(line.chars().rev()).all(|(a, b)| (a == '.') == (b == '.'))
                && seen.insert(line)
        );
    }
    ana.run("generate", json!({"size": 16, "difficulty": "easy"})).await.assert_says("Level: easy");
    let refused = ana.run("generate", json!({"size": 25, "minimal": true})).await;
    assert!(refused.private && refused.files.is_empty());
}

#[tokio::test]
async fn replies_follow_the_locale() {
    let world = World::start().await;
    for (locale, clash, solve) in [
        ("es-419", "7 dos veces en la fila 8", "/resolver"),
        ("pt-BR", "7 duas vezes na linha 8", "/resolver"),
        ("ja", "two 7s", "/solve"),
    ] {
        let ana = world.person(1).speaking(locale);
        ana.run("post", json!({"grid": two_sevens()})).await.assert_says(clash);
        assert!(
            !ana.run("help", json!({})).await.assert_says(solve).content.ends_with('…'),
            "help is cut short"
        );
        ana.in_dm().ask(&two_sevens(), &[]).await.assert_says(clash);
    }
}

#[tokio::test]
async fn a_picture_is_shown_as_read_and_a_cell_can_be_corrected() {
    let world = World::start().await;
    let (ana, hex) = (world.person(1), puzzle(16, 5));
    let picture = |grid: &sudoku_bot::Grid| {
        world.discord.upload("photo.txt", sudoku_bot::render::png(&grid.clone().into()))
    };
    let solved = ana.run("solve", json!({"file": picture(hex.givens())})).await;
    assert_eq!(
        solved.assert_says("as read from the picture").pictured(),
        hex.solution().to_string()
    );

    let post = ana.run("post", json!({"file": picture(&two_sevens().parse().unwrap())})).await;
    post.assert_says("two 7s in row 8");
    ana.fill_in(&post, "Correct a cell", "r8c2=X").await.assert_says("X");
    let corrected = ana.fill_in(&post, "Correct a cell", "r8c2=.").await;
    let mut expected = two_sevens();
    expected.replace_range(64..65, ".");
    assert_eq!((corrected.id, corrected.pictured()), (post.id, expected));

    let cut = world.discord.upload("cut.png", &post.files[0].bytes[..2000]);
    assert!(ana.run("solve", json!({"file": cut})).await.files.is_empty());
}

#[tokio::test]
async fn a_picture_s_pencil_marks_reach_the_hint_and_can_be_corrected() {
    let world = World::start().await;
    let (ana, classic) = (world.person(1), puzzle(9, 1));
    let (givens, solution) = (classic.givens(), classic.solution());
    let blanks: Vec<_> = Shape::CLASSIC.cells().filter(|&cell| givens[cell] == 0).collect();
    // Every blank has its right value and the next, but the first lacks its right one.
    let marks = Shape::CLASSIC.cells().map(|cell| match (givens[cell], solution[cell]) {
        (0, right) if cell == blanks[0] => vec![right % 9 + 1],
        (0, right) => vec![right, right % 9 + 1],
        _ => Vec::new(),
    });
    let text = json!({"cells": givens.values(), "marks": marks.collect::<Vec<_>>()}).to_string();
    let position = parse::read(text.as_bytes(), &parse::Options::default()).unwrap().position;
    let file = world.discord.upload("shot.png", sudoku_bot::render::png(&position));

    let hint = ana.run("hint", json!({"file": file})).await;
    hint.assert_says("pencil marks").assert_says(&blanks[0].to_string());
    let mended = format!("{}+{}", blanks[0], solution[blanks[0]]);
    ana.fill_in(&hint, "Correct a cell", &mended).await.assert_says("Hint");
}

#[tokio::test]
async fn a_picture_of_a_variant_is_declined_unless_it_is_said_to_be_classic() {
    let world = World::start().await;
    let (ana, classic) = (world.person(1), puzzle(9, 5));
    let picture =
        world.discord.upload("grid.png", sudoku_bot::render::png(&classic.givens().clone().into()));
    let (message, files) = ("Killer sudoku #12", std::slice::from_ref(&picture));
    let declined = ana.clone().in_dm().ask(message, files).await;
    assert!(declined.assert_says("only classic sudoku").files.is_empty());
    let insisted =
        ana.run("solve", json!({"grid": message, "file": picture, "classic": true})).await;
    assert_eq!(insisted.pictured(), classic.solution().to_string());
}
